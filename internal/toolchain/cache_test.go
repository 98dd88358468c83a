package toolchain

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/winner/winner/internal/check/protocol"
)

func TestACachedFolderIsFilledOnceAndOnlyWhole(t *testing.T) {
	home := t.TempDir()
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, home)
	}
	tool, fills := filepath.Join(t.TempDir(), "cc"), 0
	os.WriteFile(tool, []byte("1"), 0o600)
	// Each call stands for another run of the command.
	cached := func(recipe string, failure error) string {
		w, err := NewToolbox(nil).Open(t.Context(), Builder{}, protocol.Request{}, Site{})
		if err != nil {
			t.Fatal(err)
		}
		defer w.Close()
		return w.Cached(tool, []string{recipe}, func(_ *Workspace, dir string) error {
			fills++
			return errors.Join(os.WriteFile(filepath.Join(dir, "made"), nil, 0o600), failure)
		})
	}
	root, _ := os.UserCacheDir()
	count := func() int { entries, _ := os.ReadDir(filepath.Join(root, "winner")); return len(entries) }

	if dir := cached("a", errors.New("interrupted")); dir != "" || count() != 0 {
		t.Errorf("a failure gave %q, and left %d folders", dir, count())
	}
	first := cached("a", nil)
	if _, err := os.Stat(filepath.Join(first, "made")); err != nil || cached("a", nil) != first || fills != 2 {
		t.Errorf("%v, after %d fills", err, fills)
	}
	if cached("b", nil) == first {
		t.Error("another recipe has the same folder")
	}
	long := time.Now().Add(-2 * keptFor)
	os.Chtimes(first, long, long)
	os.WriteFile(tool, []byte("newer"), 0o600)
	if cached("a", nil) == first || count() != 2 {
		t.Errorf("a newer tool has the old folder, or that is kept: there are %d", count())
	}
}
