//go:build !linux

package process

// Only Linux has sandboxes, and so their orphans.

func adoptOrphans() error { return nil }

func collectOrphans(int) {}
