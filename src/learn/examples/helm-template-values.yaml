country: "NO"
cacheSize: 2500000
retries: 0
