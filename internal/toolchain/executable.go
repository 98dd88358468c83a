package toolchain

import (
	"path"
	"time"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/protocol"
)

// An Executable is a built solution. It lasts as long as its workspace.
type Executable struct {
	*Workspace
	Args     []string
	Settings []string // more variables of the environment
	Stdin    string   // for a function
	Warnings []finding.Finding

	Fallback *protocol.Fallback // nil if there is no faster way to run it

	// Host runs a program on many inputs for the cost of one start, or is nil. It is given
	// [protocol.Stem] as its one variant's name.
	Host *Executable
}

// HostItself notes that a program has its host built in.
func (e *Executable) HostItself() { e.Host = &Executable{Workspace: e.Workspace, Args: e.Args} }

// A Batch is changed copies of a solution, built together.
type Batch struct {
	Variants []*Executable // nil for one that does not compile

	// Where a process is slow to start, Host tries many variants in one. It is given their
	// names as arguments; the protocol is in package protocol.
	Host *Executable

	StartUp time.Duration // the most processor time that starting takes, if that is more than a moment
}

// Interpreted returns a batch for a language that needs no build. Each variant is saved as prepare has it, and is
// run just as e is, with its file in place of e's last argument.
func (e *Executable) Interpreted(texts []string, prepare func(text string) string) (*Batch, error) {
	last := len(e.Args) - 1
	batch, files := &Batch{Host: e.Host, StartUp: 200 * time.Millisecond}, map[string]string{}
	for i, text := range texts {
		name := VariantName(i) + path.Ext(e.Args[last])
		files[name] = prepare(text)
		batch.Variants = append(batch.Variants, &Executable{Workspace: e.Workspace, Args: append(e.Args[:last:last], name), Stdin: e.Stdin})
	}
	return batch, e.Write(files)
}
