"""What an artist hands over: files, folders and archives, and the copy that a character keeps of them."""
