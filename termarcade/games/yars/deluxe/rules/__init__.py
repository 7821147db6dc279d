"""The rules of deluxe Yars. They read the tables and change the state, and draw nothing."""
