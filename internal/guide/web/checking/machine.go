package checking

import (
	"context"
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/winner/winner/internal/check"
	"github.com/winner/winner/internal/check/driver"
	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/repair"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
)

// pythonJobs is no file of the site, since some hosts would try to run one that ends in .py.
//
//go:embed jobs.py
var pythonJobs string

// drivers are the command's own, by the names that the sandbox knows.
var drivers = map[*syntax.Language]map[string]string{
	syntax.Python: {
		"winner_driver.py": driver.Python, "winner_host.py": driver.PythonHost,
		"winner_emulator.py": driver.PythonEmulator, "winner_quiet.py": driver.PythonQuiet, "jobs.py": pythonJobs,
	},
	syntax.JavaScript: {"driver.cjs": driver.JavaScript, "quiet.cjs": driver.JavaScriptQuiet},
}

// A solution is a text as the sandbox gets it, and the terms on which it is run.
type solution struct {
	*session
	request protocol.Request
	text    string
	terms   protocol.Terms
}

// prepared returns a text as its driver needs it.
func prepared(r protocol.Request, text string) string {
	if r.Language == syntax.Python {
		return driver.ForPython(text, r.Python2)
	}
	return driver.ForJavaScript(text, r.AsFunction)
}

// job returns one for the solution.
func (s solution) job(task task, rows string) job {
	j := job{
		Task: task, Texts: []string{s.text}, Python2: s.request.Python2, Rows: rows,
		Quiet: s.terms.Quiet, Keep: s.terms.MaxPrints, Time: s.terms.Limits.CPU.Milliseconds(),
	}
	if s.request.AsFunction {
		_, j.Functions, _ = strings.Cut(s.request.FunctionsVariable(), "=")
	}
	return j
}

// Build implements [check.Machine].
func (s *session) Build(ctx context.Context, r protocol.Request) (check.Built, error) {
	built := solution{s, r, prepared(r, r.Text), protocol.Terms{Limits: s.Row}}
	if !r.IsCopy { // a copy that does not compile fails when it is run, which is soon enough
		if err := built.compile(ctx); err != nil {
			return check.Built{}, err
		}
	}
	var warnings []finding.Finding
	if r.Python2 {
		warnings = append(warnings, finding.RanAsPython2{Emulated: true})
	}
	on := func(terms protocol.Terms) check.Solution { return solution{s, r, built.text, terms} }
	return check.Built{On: on, Close: func() {}, Warnings: warnings}, nil
}

// BuildVariants implements [check.Machine].
func (s *session) BuildVariants(_ context.Context, r protocol.Request, texts []string, terms protocol.Terms) (
	repair.Batch, error,
) {
	return batch{solution{session: s, request: r, terms: terms}, texts}, nil
}

func (s solution) compile(ctx context.Context) error {
	var r run
	err := s.do(ctx, s.job(compile, ""), &r)
	if err == nil && r.How == lost { // to the memory that the last check took
		err = s.do(ctx, s.job(compile, ""), &r)
	}
	if err != nil || r.How == exited {
		return err
	} else if r.How != raised {
		return finding.Refuse(finding.Unavailable, browserLimit(r.end))
	}
	name, lines := s.request.Name, strings.Split(strings.TrimRight(s.request.Text, "\n"), "\n")
	said := finding.CompilerSaid{Text: fmt.Sprintf("%s: error: %s", name, r.Cause)}
	if r.Line > 0 {
		said.Line = min(r.Line, len(lines)) // what is left open is noticed only after the end
		quote := protocol.Excerpt(lines[said.Line-1], 300)
		said.Text = fmt.Sprintf("%s:%d: error: %s\n    | %s", name, said.Line, r.Cause, quote)
	}
	findings, err := s.explain(ctx, ": error: "+r.Cause, said.Line, said)
	if err != nil {
		return err
	}
	return finding.Refuse(finding.CompileError, findings...)
}

// explain is [protocol.Request.Explain] for the sandbox.
func (s solution) explain(ctx context.Context, said string, line int, shown finding.Finding) ([]finding.Finding, error) {
	lacks := slices.Concat(driver.JavaScriptFeatures, driver.LeetCodeLibraries)
	if s.language == syntax.Python {
		lacks = slices.Concat(driver.PythonLibraries, notInPyodide)
	}
	if s.request.Python2 {
		lacks = append(lacks, driver.NotEmulated...)
	}
	for i, f := range lacks {
		lacks[i].Remedy = "Write it without that, or check it with the command winner check."
		if f.Remedy == driver.NewerNode {
			lacks[i].What = "a newer JavaScript"
		}
	}
	findings, err := s.request.Explain(said, line, shown, lacks, func(program string) string {
		probe, r := solution{s.session, s.request, program, protocol.Terms{Limits: s.Row}}, run{}
		probe.request.AsFunction = false
		if s.do(ctx, probe.job(runProgram, ""), &r) != nil || r.How != raised {
			return ""
		}
		return ": error: " + r.Cause
	})
	return forOneFile(findings), err
}

// notInPyodide are the parts of Python that a browser cannot give.
var notInPyodide = []protocol.Feature{
	{What: "threads", Sign: `can't start new thread`, Probe: "import threading; threading.Thread().start()"},
	{
		What: "the module $1", Probe: "import $1",
		Sign: `(?:No module named|The module) '(_multiprocessing|curses|fcntl|pwd|readline|_?ssl|tkinter|turtle)'`,
	},
}

// ReadsInput implements [check.Solution].
func (s solution) ReadsInput(ctx context.Context) bool {
	var r run
	return s.do(ctx, s.job(runProgram, ""), &r) == nil && r.ReadInput
}

// rename puts the reader's file in place of the sandbox's.
func (s solution) rename(text string) string {
	if !strings.Contains(text, protocol.Stem) {
		return text
	}
	return source.Pattern(`(/work/)?`+protocol.Stem+`\.\w+`).Regexp().ReplaceAllLiteralString(text, s.request.Name)
}
