// Package site writes the guide as static files. They are the server's own page,
// scripts and styles, with packages api and checking compiled to WebAssembly in place of its routes.
package site

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/winner/winner/internal/guide/web"
	"github.com/winner/winner/internal/guide/web/pyodide"
)

const ourMark = `<meta name="generator" content="winner">`

// programs has the package of each WebAssembly file. The checker is apart, since most readers never need it.
var programs = map[string]string{
	"static/guide.wasm":         "github.com/winner/winner/internal/guide/web/wasm",
	"static/check/checker.wasm": "github.com/winner/winner/internal/guide/web/wasm/check",
}

// Write writes the site into dir, over an earlier one if there is one. Other files
// there are left alone. It runs the go command, so the working directory must be
// within this module.
func Write(ctx context.Context, dir string, options web.Options) error {
	index := filepath.Join(dir, "index.html")
	if old, err := os.ReadFile(index); err == nil && !bytes.Contains(old, []byte(ourMark)) {
		return fmt.Errorf("%s is not the guide's, and would be overwritten; give another folder", index)
	}
	files, err := gather(ctx, options)
	if err != nil {
		return err
	}
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// gather returns the content of each file of the site.
func gather(ctx context.Context, options web.Options) (files map[string][]byte, err error) {
	var page bytes.Buffer
	if err := web.WriteStaticPage(&page, options); err != nil {
		return nil, err
	}
	files = map[string][]byte{"index.html": page.Bytes()}
	err = fs.WalkDir(web.Static, "static", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = web.Static.ReadFile(name)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	for name, content := range options.Pyodide {
		files[pyodide.Folder+name] = content
	}
	for name, program := range programs {
		if files[name], err = compile(ctx, program); err != nil {
			return nil, err
		}
	}
	// Go's support script must be of the same release as the compiler.
	root, err := runGo(ctx, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	files["static/wasm_exec.js"], err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	return files, err
}

func compile(ctx context.Context, program string) ([]byte, error) {
	temp, err := os.MkdirTemp("", "winner-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(temp)
	out := filepath.Join(temp, "program.wasm")
	if _, err := runGo(ctx, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", out, program); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}

// runGo runs the go command with WebAssembly as its target, and returns what it printed.
func runGo(ctx context.Context, args ...string) (string, error) {
	var complaint strings.Builder
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), &complaint
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s failed (%w); it needs Go on PATH, and a clone of winner as the working folder\n%s",
			args[0], err, strings.TrimSpace(complaint.String()))
	}
	return strings.TrimSpace(string(out)), nil
}
