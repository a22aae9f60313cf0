"""Results as text: the share code, the message round it, and finding codes in a chat."""
