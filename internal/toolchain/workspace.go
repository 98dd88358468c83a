package toolchain

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/toolchain/process"
)

// A Site is where a solution lies, and what it may reach.
type Site struct {
	Path     string            // its helpers lie beside it
	Sandbox  *process.Sandbox  // may be nil
	OnHelper func(path string) // told of each file that the solution uses; may be nil
}

// A Workspace is a temporary folder in which one request is built and run.
type Workspace struct {
	protocol.Request
	Site
	Tools *Toolbox
	Dir   string

	// A language fills these in as it builds.
	Installed []string           // the toolchain's folders, which a sandbox lets it read
	Lacks     []protocol.Feature // what the toolchain may not have
	Prefix    string             // what it has put at the start of the first line, for errors to leave out
	Env       []string           // added to every command's environment

	// QuietSettings switch printing off, where WINNER_QUIET in the environment is not enough.
	QuietSettings []string

	builder Builder
	ctx     context.Context
	root    *os.Root
	helpers []string
}

// Open returns an empty workspace for a request. The caller must close it.
func (t *Toolbox) Open(ctx context.Context, b Builder, r protocol.Request, site Site) (*Workspace, error) {
	dir, err := os.MkdirTemp("", "winner-check-")
	if err != nil {
		return nil, err
	}
	w := &Workspace{Request: r, Site: site, Tools: t, builder: b, ctx: ctx}
	if r.AsFunction {
		w.Env = []string{r.FunctionsVariable()}
	}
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

// ReadSource returns the text of a source file. The error does not repeat the path.
func ReadSource(path string) (string, error) {
	// Opening a named pipe would wait for a writer, and reading a device may never end.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return "", errors.New("it is a pipe, a device or a folder, and not a regular file")
	}
	file, err := os.Open(path)
	if err != nil {
		return "", errors.Unwrap(err)
	}
	defer file.Close()
	if source.IsNotebook(path) {
		return source.DecodeNotebook(file)
	}
	return source.Decode(file)
}

// Beside returns the text of a file in or under the solution's folder, if there is one.
func (w *Workspace) Beside(name string) (text string, ok bool) {
	path := filepath.Join(filepath.Dir(w.Path), name)
	if !filepath.IsLocal(name) || path == filepath.Clean(w.Path) {
		return "", false
	}
	text, err := ReadSource(path)
	return text, err == nil
}

// Uses notes that the solution needs the helper at this path, from its own folder.
func (w *Workspace) Uses(name string) {
	w.helpers = append(w.helpers, filepath.Base(name))
	if w.OnHelper != nil && !w.IsCopy { // which may be built at the same time as the solution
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
