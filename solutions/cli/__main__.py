from solutions.cli import app

app(prog_name="sente")
