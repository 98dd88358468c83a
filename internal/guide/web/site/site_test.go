package site

import (
	"bytes"
	"compress/gzip"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/winner/winner/internal/guide/web"
)

func TestTheSiteIsSmallAndLeavesOtherFilesAlone(t *testing.T) {
	dir := t.TempDir()
	os.WriteFile(filepath.Join(dir, "CNAME"), []byte("kept"), 0o666)
	os.WriteFile(filepath.Join(dir, "index.html"), []byte("an earlier site "+ourMark), 0o666)
	if err := Write(t.Context(), dir, web.Options{}); err != nil {
		t.Fatal(err)
	}
	page, _ := os.ReadFile(filepath.Join(dir, "index.html"))
	other, _ := os.ReadFile(filepath.Join(dir, "CNAME"))
	if !bytes.HasPrefix(page, []byte("<!doctype")) || !bytes.Contains(page, []byte(ourMark)) ||
		string(other) != "kept" {
		t.Errorf("index.html is %.40q, and CNAME %q", page, other)
	}

	for _, part := range []struct {
		name     string
		patterns []string
		most     int
	}{
		{"the first view", []string{"index.html", "static/*.*"}, 1_500_000},
		{"the checker", []string{"static/*/*"}, 2_500_000},
	} {
		var zipped bytes.Buffer
		size := 0
		for _, pattern := range part.patterns {
			names, _ := fs.Glob(os.DirFS(dir), pattern)
			for _, name := range names {
				content, _ := os.ReadFile(filepath.Join(dir, name))
				size += len(content)
				w := gzip.NewWriter(&zipped)
				w.Write(content)
				w.Close()
			}
		}
		if t.Logf("%s: %d bytes, %d gzipped", part.name, size, zipped.Len()); zipped.Len() >= part.most {
			t.Errorf("%s must stay under %d", part.name, part.most)
		}
	}
}

func TestSomeoneElsesPageIsNotOverwritten(t *testing.T) {
	index := filepath.Join(t.TempDir(), "index.html")
	os.WriteFile(index, []byte("my course"), 0o666)
	err := Write(t.Context(), filepath.Dir(index), web.Options{})
	if page, _ := os.ReadFile(index); err == nil || string(page) != "my course" {
		t.Errorf("got %v, and the page is %.40q", err, page)
	}
}

func TestOutsideACloneNothingIsWritten(t *testing.T) {
	t.Chdir(t.TempDir())
	err := Write(t.Context(), "site", web.Options{})
	if left, _ := os.ReadDir("."); err == nil || !strings.Contains(err.Error(), "a clone of winner") || len(left) > 0 {
		t.Errorf("got %v, and left %v", err, left)
	}
}
