//go:build unix && !linux

package process

import (
	"os/exec"
	"time"
)

const pollEvery = 200 * time.Millisecond

// usage asks ps what the group has consumed, since only Linux has it in files.
func (g *group) usage() Usage {
	text, _ := exec.Command("ps", psArguments...).Output() // if it fails, nothing is known to run
	return g.add(parsePS(string(text)))
}
