"""The tested code behind Sente: every program, table and figure on the site comes from here."""
