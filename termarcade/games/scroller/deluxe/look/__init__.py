"""The picture of deluxe Duskwing."""
