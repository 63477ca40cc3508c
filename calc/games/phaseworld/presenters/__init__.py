"""Phase World outcomes and fight entities, as results and descriptions."""
