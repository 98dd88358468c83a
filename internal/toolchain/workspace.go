package toolchain

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/toolchain/process"
)

// Stem is what a solution is saved as, before its extension. Whatever else we write has
// a name that starts with "winner", and so cannot clash with a helper's.
const Stem = "winner_solution"

// A Request is a solution to build, and how.
type Request struct {
	Language *syntax.Language
	Name     string // what messages call the file
	Path     string // where it is; its helpers lie beside it
	Text     string

	// Problems are those that a function may be for, the likeliest first, or the one
	// that a program is for.
	Problems   []problem.Problem
	AsFunction bool

	Fallback     bool // build what [Executable.Fallback] promises
	NoSanitizers bool // for variants, which build faster so
	OtherDialect bool // see [Language.OtherDialect]

	Sandbox  *process.Sandbox  // may be nil
	OnHelper func(path string) // told of each file that the solution uses; may be nil
}

// Functions returns the names that the function may have.
func (r Request) Functions() []string { return r.Language.Functions(r.Problems...) }

// ProblemOf returns the problem that has a function of this name, or else the first.
func (r Request) ProblemOf(function string) problem.Problem {
	return r.Problems[max(0, slices.IndexFunc(r.Problems, func(p problem.Problem) bool {
		return slices.Contains(r.Language.Functions(p), function)
	}))]
}

// Tokens returns the text, scanned.
func (r Request) Tokens() source.Tokens { return r.Language.Scan(r.Text) }

// NoFunction returns the error for a file without the function.
func (r Request) NoFunction() error {
	found := finding.NoFunction{Name: r.Functions()[0], Starter: r.Language.Starter(r.Problems[0])}
	return finding.Refuse(finding.CompileError, found)
}

// Uncallable returns the error for a sound file whose function the driver cannot call.
func (r Request) Uncallable(function string) error {
	tokens := r.Tokens()
	return finding.Refuse(finding.CompileError, finding.Uncallable{
		Name: function, Starter: r.Language.Starter(r.ProblemOf(function)),
		File: r.Name, Line: tokens.At(tokens.Defines(function)).Line,
	})
}

// A Workspace is a temporary folder in which one request is built and run.
type Workspace struct {
	Request
	Tools *Toolbox
	Dir   string

	// A language fills these in as it builds.
	Installed []string  // the toolchain's folders, which a sandbox lets it read
	Lacks     []Feature // what the toolchain may not have
	Prefix    string    // what it has put at the start of the first line, for errors to leave out
	Env       []string  // added to every command's environment

	ctx     context.Context
	root    *os.Root
	helpers []string
}

// Open returns an empty workspace for a request. The caller must close it.
func (t *Toolbox) Open(ctx context.Context, r Request) (*Workspace, error) {
	dir, err := os.MkdirTemp("", "winner-check-")
	if err != nil {
		return nil, err
	}
	w := &Workspace{Request: r, Tools: t, ctx: ctx}
	if w.Dir, err = filepath.Abs(dir); err == nil {
		w.root, err = os.OpenRoot(w.Dir)
	}
	if err != nil {
		return nil, errors.Join(err, os.Remove(dir))
	}
	return w, nil
}

// Close removes the workspace.
func (w *Workspace) Close() {
	// A solution may have made folders that cannot be emptied as they are.
	_ = fs.WalkDir(w.root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = w.root.Chmod(name, 0o700)
		}
		return nil
	})
	w.root.Close()
	_ = os.RemoveAll(w.Dir) // if this fails, nothing better can be done with a temporary folder
}

// Write saves files, by name, in the workspace.
func (w *Workspace) Write(files map[string]string) error {
	for name, text := range files {
		err := errors.Join(w.root.MkdirAll(filepath.Dir(name), 0o700), w.root.WriteFile(name, []byte(text), 0o600))
		if err != nil {
			return err
		}
	}
	return nil
}

// Read returns a file that a build step has written.
func (w *Workspace) Read(name string) (string, error) {
	text, err := w.root.ReadFile(name)
	return string(text), err
}

// Folder returns the absolute path of the folder that the solution is in.
func (w *Workspace) Folder() string {
	folder, _ := filepath.Abs(filepath.Dir(w.Path))
	return folder
}

// Beside returns the text of a file in or under the solution's folder, if there is one.
func (w *Workspace) Beside(name string) (text string, ok bool) {
	path := filepath.Join(filepath.Dir(w.Path), name)
	if !filepath.IsLocal(name) || path == filepath.Clean(w.Path) {
		return "", false
	}
	text, err := source.Read(path)
	return text, err == nil
}

// Uses notes that the solution needs the helper at this path, from its own folder.
func (w *Workspace) Uses(name string) {
	w.helpers = append(w.helpers, filepath.Base(name))
	if w.OnHelper != nil {
		w.OnHelper(filepath.Join(filepath.Dir(w.Path), name))
	}
}

// TakeHelper returns the text of a file beside the solution that the workspace does not have yet,
// and notes that the solution uses it. The caller is to write it, in whatever form it needs.
func (w *Workspace) TakeHelper(name string) (text string, ok bool) {
	if _, err := w.Read(name); err == nil {
		return "", false
	}
	if text, ok = w.Beside(name); ok {
		w.Uses(name)
	}
	return text, ok
}

// Run runs a command in the workspace. c.Env is added to the usual environment.
func (w *Workspace) Run(ctx context.Context, c process.Command, readable ...string) (process.Result, error) {
	env := w.Tools.env
	if w.Sandbox != nil {
		env = slices.DeleteFunc(slices.Clone(env), func(v string) bool { return !keptWhenConfined.In(v) })
		env = append(env, "HOME="+w.Dir)
	}
	own := []string{"PWD=" + w.Dir, "TMPDIR=" + w.Dir, "TMP=" + w.Dir, "TEMP=" + w.Dir, "NO_COLOR=1", "LC_ALL=C.UTF-8"}
	c.Dir, c.Env = w.Dir, slices.Concat(env, own, w.Env, c.Env)
	c.Sandbox = w.Sandbox.Granting(slices.Concat(w.Installed, readable)...)
	return process.Run(ctx, c)
}

// An Executable is a built solution. It lasts as long as its workspace.
type Executable struct {
	*Workspace
	Args     []string
	Settings []string // more variables of the environment
	Warnings []finding.Finding

	Fallback *Fallback // nil if there is no faster way to run it
}

// Fallback describes a second way to build a solution, for rows that are too much for the first.
type Fallback struct {
	Sanitized bool            // the first has sanitizers and the second has none
	After     time.Duration   // how long the first is given; 0 for the whole limit
	Warning   finding.Finding // for when the second was needed
}

// A Batch is changed copies of a solution, built together.
type Batch struct {
	Variants []*Executable // nil for one that does not compile

	// Where a process is slow to start, Host tries many variants in one. It is given their
	// names as arguments; the protocol is in package runner.
	Host *Executable

	StartUp time.Duration // the most processor time that starting takes, if that is more than a moment
}
