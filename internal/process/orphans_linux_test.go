package process

import (
	"io"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/winner/winner/internal/testkit"
)

func TestASandboxLeavesNoZombie(t *testing.T) {
	sandbox, err := NewSandbox(t.Context())
	if err != nil {
		testkit.Missing(t, err.Error())
	}
	for _, script := range []string{":", "sleep 600 &", "while :; do echo flood; done"} {
		_, err := Run(t.Context(), Command{
			Args: []string{"/bin/sh", "-c", script}, Stdout: io.Discard, Stderr: io.Discard, Limits: usual, Sandbox: sandbox,
		})
		// Orphans fall to this process, so any that is left, living or dead, is its child.
		if id, waitErr := unix.Wait4(-1, nil, unix.WNOHANG, nil); err != nil || waitErr != unix.ECHILD {
			t.Errorf("%s: a child is left (%d), or: %v", script, id, err)
		}
	}
}
