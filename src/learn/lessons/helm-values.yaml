country: NO
