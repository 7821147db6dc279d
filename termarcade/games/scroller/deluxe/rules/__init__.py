"""The rules of deluxe Duskwing."""
