package toolchain

import (
	"fmt"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/problem"
)

// explain is [protocol.Request.Explain] for this toolchain.
func (w *Workspace) explain(said string, line int, shown finding.Finding) ([]finding.Finding, error) {
	if w.Path == "" { // a probe has no path
		return w.Explain(said, line, shown, nil, nil)
	}
	return w.Explain(said, line, shown, w.Lacks, w.ErrorOf)
}

// ErrorOf builds and runs a program of our own, and returns its error, or "".
func (w *Workspace) ErrorOf(program string) string {
	_, err := Probe(w, fmt.Sprint(w.Language.Name, w.Python2, program), func(scratch *Workspace) (string, error) {
		scratch.Text, scratch.Python2, scratch.Problems = program, w.Python2, []problem.Problem{{}}
		scratch.NoSanitizers = true
		exe, err := w.builder.Build(scratch)
		if err != nil {
			return "", err
		}
		return scratch.Compile(exe.Args)
	})
	if err == nil {
		return ""
	}
	return protocol.ReadDiagnostic(err.Error()).All
}
