package process

import (
	"os/exec"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

const pollEvery = 10 * time.Millisecond

// StackSize returns the bytes of stack that a command's main thread gets, unless the
// program itself was linked to ask for more.
func StackSize() int64 { return 1 << 20 }

// A group is a process and all that it starts: a job object.
type group windows.Handle

func startGroup(cmd *exec.Cmd) (*group, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		windows.CloseHandle(job)
		return nil, err
	}
	// These fail if the process has already ended, and then need not be done.
	const rights = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE
	if process, err := windows.OpenProcess(rights, false, uint32(cmd.Process.Pid)); err == nil {
		_ = windows.AssignProcessToJobObject(job, process)
		windows.CloseHandle(process)
	}
	return new(group(job)), nil
}

func (g group) kill() {
	_ = windows.TerminateJobObject(windows.Handle(g), 1)
	windows.CloseHandle(windows.Handle(g))
}

// accounting is JOBOBJECT_BASIC_ACCOUNTING_INFORMATION. Times are in units of 100 ns.
type accounting struct {
	user, kernel int64
	_            [2]int64
	_            [4]uint32
}

func (g group) usage() Usage {
	times := query[accounting](g, windows.JobObjectBasicAccountingInformation)
	memory := query[windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION](g, windows.JobObjectExtendedLimitInformation)
	return Usage{CPU: time.Duration(times.user+times.kernel) * 100, Memory: int64(memory.PeakJobMemoryUsed)}
}

// query returns one class of facts about the job, or zeros if it cannot.
func query[Facts any](g group, class int32) *Facts {
	facts := new(Facts)
	size := uint32(unsafe.Sizeof(*facts))
	_ = windows.QueryInformationJobObject(windows.Handle(g), class, uintptr(unsafe.Pointer(facts)), size, nil)
	return facts
}
