"""From the merged tree to the model: names resolved and types checked."""
