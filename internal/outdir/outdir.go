// Package outdir fills a folder that the user has named, whole or not at all.
package outdir

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A File is one to write.
type File struct {
	Path string // from the folder, with slashes
	Text string
}

// Check refuses a destination that is neither missing nor an empty folder, or that cannot be written.
func Check(dir string) error {
	if entries, _ := os.ReadDir(dir); len(entries) > 0 { // Writable tells of any error
		return fmt.Errorf("%s is not empty; name a new or empty folder", dir)
	}
	return Writable(dir)
}

// Writable finds out whether files can be written in a folder, which may be missing, by doing so. It
// leaves nothing behind.
func Writable(dir string) error {
	defer removeEach(missingFolders(dir))
	err := os.MkdirAll(draftIn(dir), 0o777)
	if err == nil {
		return os.Remove(draftIn(dir))
	}
	for path := filepath.Clean(dir); path != filepath.Dir(path); path = filepath.Dir(path) {
		target, notLink := os.Readlink(path)
		if _, missing := os.Stat(path); notLink == nil && missing != nil {
			return fmt.Errorf("%s is a link to %s, which does not exist", path, target)
		}
	}
	return fmt.Errorf("nothing can be written in %s: %w", dir, errors.Unwrap(err))
}

func draftIn(dir string) string { return filepath.Join(dir, fmt.Sprint(".unfinished-", os.Getpid())) }

// Write writes all of the files under dir, or none. They are written to a draft
// inside dir and then moved up, since dir itself may be the working directory or a
// mount point. Nothing that has appeared there is replaced: the later of two runs
// fails and harms nothing.
func Write(ctx context.Context, dir string, files []File) (err error) {
	created, draft := missingFolders(dir), draftIn(dir)
	var moved []string // entries of dir
	defer func() {
		os.RemoveAll(draft)
		if err == nil {
			return
		}
		for _, entry := range moved {
			os.RemoveAll(filepath.Join(dir, entry))
		}
		removeEach(created)
	}()

	for _, f := range files {
		path := filepath.Join(draft, filepath.FromSlash(f.Path))
		if err := errors.Join(ctx.Err(), os.MkdirAll(filepath.Dir(path), 0o777)); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(f.Text), 0o666); err != nil {
			return err
		}
	}
	for _, f := range files {
		entry, _, isFolder := strings.Cut(f.Path, "/")
		if isFolder && slices.Contains(moved, entry) {
			continue
		}
		if err := move(filepath.Join(draft, entry), filepath.Join(dir, entry), isFolder); err != nil {
			return err
		}
		moved = append(moved, entry)
	}
	return nil
}

// move renames without replacing. A folder never does, and a file first claims its name.
func move(from, to string, isFolder bool) error {
	if isFolder {
		return os.Rename(from, to)
	}
	claim, err := os.OpenFile(to, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o666)
	if err != nil {
		return err
	}
	if err = errors.Join(claim.Close(), os.Rename(from, to)); err != nil {
		os.Remove(to)
	}
	return err
}

// removeEach removes those of the folders that are empty.
func removeEach(folders []string) {
	for _, folder := range folders {
		os.Remove(folder)
	}
}

// missingFolders returns those of dir and its parents that do not exist, innermost first.
func missingFolders(dir string) (missing []string) {
	for path := filepath.Clean(dir); path != filepath.Dir(path); path = filepath.Dir(path) {
		if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
			missing = append(missing, path)
		}
	}
	return missing
}
