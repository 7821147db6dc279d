"""What the deluxe modes share: stages, waves, bosses, pickups, chains and upgrades."""
