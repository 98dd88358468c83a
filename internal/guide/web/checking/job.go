package checking

import (
	"context"
	"errors"

	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/source"
)

// A job is to the sandbox what a process is to the command: it starts afresh, writes output and ends.
// static/sandbox/frame.js has the same fields.
type job struct {
	ID       int               `json:"id"`
	Language string            `json:"language"`
	Drivers  map[string]string `json:"drivers,omitempty"` // by their names; only a check's first job has them
	Task     task              `json:"task"`
	Texts    []string          `json:"texts"` // the solution, or its variants

	Functions string `json:"functions"` // as in [protocol.Request.FunctionsVariable]
	Python2   bool   `json:"python2"`
	Deep      bool   `json:"deep"` // Python is to spare the browser's stack, which slows its caches
	Rows      string `json:"rows"` // as [protocol.Rows] writes them

	Quiet    bool  `json:"quiet"`
	Keep     int   `json:"keep"`     // bytes of prints between two marks
	Time     int64 `json:"time"`     // milliseconds between two marks, after which the job is ended
	Patience int64 `json:"patience"` // and after which only the variant is
	Memory   int64 `json:"memory"`   // bytes
}

// A task is what a job does.
type task string

const (
	compile    task = "compile"
	answerRows task = "rows"     // as a driver does
	tryAll     task = "variants" // as a host does
	runProgram task = "program"
)

// An answer is a message from the page about a job.
type answer struct {
	ID     int
	Output string
	Hushed bool // it has printed so much that its prints are now switched off
	End    *end
}

// An end is the way in which a job ended.
type end struct {
	How       how
	Cause     string // an error's own words, or an exit's status
	Line      int    // of the solution, or 0
	ReadInput bool
}

type how string

const (
	exited       how = "exit"
	raised       how = "error"
	tooSlow      how = "time"
	tooLarge     how = "memory"
	overflowed   how = "stack"     // the browser's own stack has run out
	deniedMemory how = "denied"    // the browser gave it less than its limit
	needsNode    how = "node"      // Cause names the module
	lost         how = "lost"      // the sandbox has fallen silent
	notStarted   how = "unstarted" // the worker, or Pyodide
)

// outOfStack is how each browser, and Python in one, says that its stack has run out.
const outOfStack source.Pattern = `Maximum call stack size|too much recursion|RecursionError: Stack overflow`

var errEnough = errors.New("no more answers are needed")

// A run is a job that is under way, or over.
type run struct {
	protocol.Transcript
	end
	isHushed bool
}

// do has the page do a job, whose output goes to r. An error of r.OnMark stops it, and is returned.
func (s *session) do(ctx context.Context, j job, r *run) error {
	if err := context.Cause(ctx); err != nil {
		return err
	}
	if s.jobs++; s.jobs == 1 {
		j.Drivers = drivers[s.language]
	}
	j.ID, j.Language, j.Memory, j.Deep, r.Keep = s.jobs, s.language.Folder, s.Row.Memory, s.isDeep, j.Keep
	s.send(encode(message{Job: &j}))
	for {
		if s.doing != "" {
			s.send(encode(message{Progress: s.doing}))
			s.doing = ""
		}
		var a answer
		err := s.receive(ctx, &a)
		if err == nil && a.ID == j.ID { // or else it is of a job that was stopped
			r.isHushed = r.isHushed || a.Hushed
			if _, err = r.Write([]byte(a.Output)); a.End != nil {
				r.end = *a.End
				r.Cause = protocol.Excerpt(r.Cause, 1000)
				if r.How == raised && outOfStack.In(r.Cause) {
					r.How = overflowed
				}
				return err
			}
		}
		if err != nil {
			s.send(encode(message{Stop: true}))
			return err
		}
	}
}
