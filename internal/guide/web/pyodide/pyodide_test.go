package pyodide

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/winner/winner/internal/testkit"
)

const installed = "../../../../.ci/node_modules/pyodide"

func TestThePinsAreThoseOfThePackage(t *testing.T) {
	if manifest, _ := os.ReadFile("../../../../.ci/package.json"); !strings.Contains(string(manifest), `"pyodide": "`+Version) {
		t.Error(".ci/package.json has another version")
	}
	if _, err := os.Stat(installed); err != nil {
		testkit.Missing(t, "needs Pyodide: run npm ci in .ci")
	}
	files, err := Read(installed)
	for _, file := range Files {
		if len(files[file.Name]) != file.Size {
			t.Errorf("%s has %d bytes (%v)", file.Name, len(files[file.Name]), err)
		}
	}
}

func TestAnotherFolderIsRefused(t *testing.T) {
	dir := t.TempDir()
	if _, err := Read(dir); err == nil || !strings.Contains(err.Error(), "npm install pyodide@"+Version) {
		t.Error(err)
	}
	os.WriteFile(filepath.Join(dir, Files[0].Name), make([]byte, Files[0].Size), 0o666)
	if _, err := Read(dir); err == nil || !strings.Contains(err.Error(), "another version") {
		t.Error(err)
	}
}
