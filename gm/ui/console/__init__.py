"""The Textual console. Outside text reaches it only as `rich.text.Text`, never as markup."""
