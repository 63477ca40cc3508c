"""What drives the product from outside, for the tests and the benchmark."""
