package toolchain

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/source"
)

// A Toolbox finds toolchains, and remembers what it has learnt of them. It is safe for
// concurrent use.
type Toolbox struct {
	BuildMemory int64 // bytes that a compiler may use, where a container has fewer than the usual limit; or 0

	env    []string
	probes sync.Map // from a key to a *probe
}

// meddlesome matches the caller's variables that would change how a solution builds,
// runs or prints. Those that say where tools and libraries are stay.
const meddlesome source.Pattern = `^(?i:FORCE_COLOR|CLICOLOR\w*|GCC_COLORS|LANG|LANGUAGE|LC_\w+|LD_PRELOAD|\w+SAN_OPTIONS|` +
	`PYTHON\w*|NODE_\w+|_?JAVA_\w*OPTIONS|JDK_\w+|CLASSPATH|GO[A-Z0-9]+|RUST_\w+|WINNER_\w+)=`

const locating source.Pattern = `^(?i:PYTHONPATH|NODE_PATH|GOROOT|GOCACHE)=`

// keptWhenConfined matches all that confined code gets. Any other variable may be a secret.
const keptWhenConfined source.Pattern = `^(PATH|CPATH|LIBRARY_PATH|LD_LIBRARY_PATH|PYTHONPATH|NODE_PATH|GOROOT)=`

// NewToolbox returns a Toolbox for an environment such as [os.Environ] gives.
func NewToolbox(env []string) *Toolbox {
	return &Toolbox{env: slices.DeleteFunc(slices.Clone(env), func(v string) bool {
		return meddlesome.In(v) && !locating.In(v)
	})}
}

// Getenv returns the value of a variable of the environment.
func (t *Toolbox) Getenv(name string) string {
	for _, v := range slices.Backward(t.env) {
		if key, value, _ := strings.Cut(v, "="); strings.EqualFold(key, name) { // Windows writes Path
			return value
		}
	}
	return ""
}

// Find returns the programs of these names on PATH, in the order of the names. A name
// may also be a path.
func (t *Toolbox) Find(names ...string) (paths []string) {
	for _, name := range names {
		places := []string{name}
		if filepath.Base(name) == name {
			places = nil
			for _, dir := range filepath.SplitList(t.Getenv("PATH")) {
				if filepath.IsAbs(dir) {
					places = append(places, filepath.Join(dir, name))
				}
			}
		}
		for _, place := range places {
			if path, err := exec.LookPath(place); err == nil {
				path, _ = filepath.Abs(path)
				paths = append(paths, path)
				break
			}
		}
	}
	return paths
}

type probe struct {
	sync.Mutex
	done  bool
	value any
	err   error
}

// Probe returns what learn finds out about a toolchain. It calls learn once for each key,
// in a scratch workspace that is not confined, so learn must run only code of our own.
func Probe[T any](w *Workspace, key string, learn func(scratch *Workspace) (T, error)) (T, error) {
	stored, _ := w.Tools.probes.LoadOrStore(key, new(probe))
	p := stored.(*probe)
	p.Lock()
	defer p.Unlock()
	if !p.done {
		var scratch *Workspace
		if scratch, p.err = w.Tools.Open(w.ctx, w.builder, protocol.Request{Language: w.Language}, Site{}); p.err == nil {
			p.value, p.err = learn(scratch)
			p.done = context.Cause(w.ctx) == nil
			scratch.Close()
		}
	}
	value, _ := p.value.(T)
	return value, p.err
}

// FirstWorking is [Probe] for the first of the named programs that works. One that does
// not may be a stub, as the system's python3 can be on Windows and its javac on macOS.
func FirstWorking[T any](w *Workspace, names []string, learn func(scratch *Workspace, path string) (T, error)) (
	T, error,
) {
	return Probe(w, strings.Join(names, " "), func(scratch *Workspace) (tool T, firstErr error) {
		paths := w.Tools.Find(names...)
		if len(paths) == 0 {
			missing := finding.ToolMissing{Language: w.Language.Name, Tool: names[0]}
			return tool, finding.Refuse(finding.Unavailable, missing)
		}
		for _, path := range paths {
			tool, err := learn(scratch, path)
			if err == nil {
				return tool, nil
			}
			firstErr = cmp.Or(firstErr, err)
		}
		return tool, firstErr
	})
}

// InstallationOf returns the folders that a program needs in order to run confined: as
// a rule, the one above its bin folder.
func InstallationOf(program string) (folders []string) {
	home, _ := os.UserHomeDir()
	real, _ := filepath.EvalSymlinks(program)
	for _, path := range []string{program, real} {
		dir := filepath.Dir(path)
		above := filepath.Dir(dir)
		// These hold much besides the program.
		isShared := above == home || above == filepath.Join(home, ".local") || above == filepath.Dir(above)
		switch {
		case path == "":
		case filepath.Base(dir) != "bin" || isShared:
			folders = append(folders, path)
		default:
			folders = append(folders, above)
		}
	}
	return folders
}
