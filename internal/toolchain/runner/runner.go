// Package runner is this computer as a [check.Machine] (machine.go). It asks a function about
// rows through its language's driver (function.go), a whole program through standard input
// (program.go), and many changed copies together (batch.go). A host spares both their starts (host.go).
package runner

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/toolchain"
	"github.com/winner/winner/internal/toolchain/process"
)

// A Solution is an executable, and the terms on which it is run.
type Solution struct {
	*toolchain.Executable
	protocol.Terms
}

// Runner returns the runner for the form in which s was built.
func (s Solution) Runner() judge.Runner {
	if s.AsFunction {
		return function{s}
	} else if s.Host != nil && s.Problem.MaxGames == 0 {
		return &hosted{program: program{s}, believed: map[bool]bool{}}
	}
	return program{s}
}

// command returns what runs the solution. Memory that C and C++ leave uninitialised is
// filled with a byte that depends on the round, so that reading it shows as answers that
// vary, and in the same way each time.
func (s Solution) command(round int) process.Command {
	fills := []int{0x3f, 0x00, 0xff, 0xc1}
	fill := fills[round%len(fills)]
	env := []string{
		fmt.Sprint("WINNER_FILL=", fill),
		fmt.Sprint("ASAN_OPTIONS=detect_leaks=0:detect_stack_use_after_return=0:handle_abort=1:color=never:",
			"quarantine_size_mb=16:max_malloc_fill_size=1048576:malloc_fill_byte=", fill),
		"UBSAN_OPTIONS=color=never:print_stacktrace=1",
	}
	if s.MaxPrints == 0 { // nobody will read a report, and naming its lines takes most of a crash's time
		env[1], env[2] = env[1]+":symbolize=0", "UBSAN_OPTIONS=symbolize=0"
	}
	for _, macro := range s.Problem.Macros {
		env = append(env, macro+"=1")
	}
	if s.Quiet {
		env = slices.Concat(env, []string{"WINNER_QUIET=1"}, s.QuietSettings)
	}
	limits := process.Limits(s.Limits)
	if !s.IsCopy {
		limits.Output = math.MaxInt // see prints.go
	}
	return process.Command{Args: s.Args, Env: slices.Concat(env, s.Settings), Limits: limits}
}

// An input is a temporary file in the workspace. It is a new one each time, since several
// runs may share the workspace, and a solution may have tampered with the last.
type input struct{ *os.File }

func (s Solution) newInput(text string) (input, error) {
	file, err := os.CreateTemp(s.Dir, "winner_input_")
	if err != nil {
		return input{}, err
	}
	_, writeErr := file.WriteString(text)
	_, seekErr := file.Seek(0, io.SeekStart)
	if err := errors.Join(writeErr, seekErr); err != nil {
		input{file}.remove()
		return input{}, err
	}
	return input{file}, nil
}

// variable returns the setting that tells a driver where its rows are.
func (in input) variable() string { return "WINNER_ROWS=" + filepath.Base(in.Name()) }

func (in input) remove() {
	in.Close()
	os.Remove(in.Name())
}

// failure describes how a process ended without answering. output is what it printed
// since its last answer. The error is set if that is not the solution's fault.
func (s Solution) failure(end process.Result, output string) (r judge.Reply, err error) {
	var how finding.Finding = finding.EndedEarly{Status: end.Status}
	r.Verdict = finding.Crash
	switch end.Stopped {
	case process.ErrTime:
		r.Verdict, how = finding.Timeout, finding.TooSlow{Limit: s.Limits.CPU}
	case process.ErrIdle:
		r.Verdict, how = finding.Timeout, finding.Idle{Limit: s.Limits.Idle}
	case process.ErrMemory:
		how = finding.TooMuchMemory{Limit: s.Limits.Memory}
	case process.ErrTasks:
		how = finding.TooManyTasks{Limit: process.MaxTasks}
	case process.ErrOutput:
		how = finding.TooMuchOutput{Limit: s.Limits.Output}
	default:
		output, r.Findings, err = s.ExplainCrash(output)
	}
	if r.Findings == nil {
		r.Findings = []finding.Finding{how}
	}
	r.Prints, r.Memory = s.excerpt(output), end.Memory
	return r, err
}

// excerpt returns the start of what a solution printed.
func (s Solution) excerpt(text string) string {
	if text == "" {
		return ""
	}
	return s.Rename(protocol.Excerpt(text, s.MaxPrints))
}
