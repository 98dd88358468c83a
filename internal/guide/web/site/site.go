// Package site writes the guide as static files. They are the server's own page,
// scripts and styles, with package api compiled to WebAssembly in place of its routes.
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
)

const (
	program = "github.com/winner/winner/internal/guide/web/wasm"
	ourMark = `<meta name="generator" content="winner">`
)

// Write writes the site into dir, over an earlier one if there is one. Other files
// there are left alone. It runs the go command, so the working directory must be
// within this module.
func Write(ctx context.Context, dir string) error {
	index := filepath.Join(dir, "index.html")
	if old, err := os.ReadFile(index); err == nil && !bytes.Contains(old, []byte(ourMark)) {
		return fmt.Errorf("%s is not the guide's, and would be overwritten; give another folder", index)
	}
	files, err := gather(ctx)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Join(dir, "static"), 0o777); err != nil {
		return err
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// gather returns the content of each file of the site.
func gather(ctx context.Context) (files map[string][]byte, err error) {
	var page bytes.Buffer
	if err := web.WriteStaticPage(&page); err != nil {
		return nil, err
	}
	files = map[string][]byte{"index.html": page.Bytes()}
	names, _ := fs.Glob(web.Static, "static/*") // the pattern is sound
	for _, name := range names {
		if files[name], err = web.Static.ReadFile(name); err != nil {
			return nil, err
		}
	}
	if files["static/guide.wasm"], err = compile(ctx); err != nil {
		return nil, err
	}
	// Go's support script must be of the same release as the compiler.
	root, err := runGo(ctx, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	files["static/wasm_exec.js"], err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	return files, err
}

func compile(ctx context.Context) ([]byte, error) {
	temp, err := os.MkdirTemp("", "winner-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(temp)
	out := filepath.Join(temp, "guide.wasm")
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
