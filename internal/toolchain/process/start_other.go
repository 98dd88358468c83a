//go:build !linux

package process

import "os/exec"

// Only Linux has sandboxes, and so their limits and their orphans.

type confinement struct{}

func start(cmd *exec.Cmd, _ Command) (*group, confinement, error) {
	g, err := startGroup(cmd)
	return g, confinement{}, err
}

func (confinement) count(reading Usage) (Usage, error) { return reading, nil }

func adoptOrphans() error { return nil }

func collectOrphans(int) {}
