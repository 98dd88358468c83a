package toolchain

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// keptFor is how long a cached folder lasts. One that is still needed is then made again.
const keptFor = 30 * 24 * time.Hour

// Cached returns a folder in the user's cache that holds what makes a tool faster, and lets the
// workspace read it. It returns "" if there can be none, so the tool must work without it.
//
// The folder is filled once for each version of the tool's file and each recipe. fill is not
// confined, so like a [Probe] it must run only code of our own.
func (w *Workspace) Cached(tool string, recipe []string, fill func(scratch *Workspace, dir string) error) string {
	root, rootErr := os.UserCacheDir()
	info, err := os.Stat(tool)
	if rootErr != nil || err != nil {
		return ""
	}
	root = filepath.Join(root, "winner")
	key := sha256.Sum256(fmt.Append(nil, tool, info.Size(), info.ModTime().Unix(), recipe))
	dir := filepath.Join(root, fmt.Sprintf("%s-%x", filepath.Base(tool), key[:8]))
	_, err = Probe(w, dir, func(scratch *Workspace) (any, error) {
		if _, err := os.Stat(dir); err == nil {
			return nil, nil
		}
		removeOld(root)
		_ = os.MkdirAll(root, 0o700) // the next step fails too
		unfinished, err := os.MkdirTemp(root, "unfinished-")
		if err != nil {
			return nil, err
		}
		defer os.RemoveAll(unfinished)
		if err := fill(scratch, unfinished); err != nil {
			return nil, err
		}
		_ = os.Rename(unfinished, dir) // another process may have been first
		return os.Stat(dir)
	})
	if err != nil {
		return ""
	}
	w.Installed = append(w.Installed, dir)
	return dir
}

func removeOld(root string) {
	entries, _ := os.ReadDir(root)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > keptFor {
			_ = os.RemoveAll(filepath.Join(root, entry.Name())) // it only takes up room
		}
	}
}
