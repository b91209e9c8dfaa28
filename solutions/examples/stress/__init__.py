"""Files of rules for `sente stress`, each beside a program that it shows to be wrong."""
