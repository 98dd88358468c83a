package process

import (
	"io"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/winner/winner/internal/testkit"
)

func TestASandboxLeavesNoZombie(t *testing.T) {
	sandbox, err := NewSandbox(t.Context())
	if err != nil {
		testkit.Missing(t, err.Error())
	}
	var adopts int32
	_, _, errno := unix.Syscall(unix.SYS_PRCTL, unix.PR_GET_CHILD_SUBREAPER, uintptr(unsafe.Pointer(&adopts)), 0)
	if adopts == 0 {
		t.Fatalf("orphans do not fall to this process: %v", errno)
	}
	for _, script := range []string{":", "sleep 600 &", "while :; do echo flood; done"} {
		_, err := Run(t.Context(), Command{
			Args: []string{"/bin/sh", "-c", script}, Stdout: io.Discard, Stderr: io.Discard, Limits: usual, Sandbox: sandbox,
		})
		// Any that is left, living or dead, is then a child.
		if id, waitErr := unix.Wait4(-1, nil, unix.WNOHANG, nil); err != nil || waitErr != unix.ECHILD {
			t.Errorf("%s: a child is left (%d), or: %v", script, id, err)
		}
	}
}
