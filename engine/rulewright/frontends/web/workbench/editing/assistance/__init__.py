"""What the editor knows of the place where the cursor is: what may be typed there, and what it means."""
