// Package pyodide pins the Python that the page runs: CPython compiled to WebAssembly, by the Pyodide project.
// None of it is in this repository. The page fetches its files when a reader first checks Python, and uses
// them only if they have these hashes.
package pyodide

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
)

// Version is that of the npm package whose files these are. .ci/package.json has the same.
const Version = "314.0.8"

// CDN has that package's files, unchanged.
const CDN = "https://cdn.jsdelivr.net/npm/pyodide@" + Version + "/"

// Folder is where the guide has the files, if it has a copy of its own.
const Folder = "pyodide-" + Version + "/"

// A File is one that the page needs.
type File struct {
	Name      string `json:"name"`
	Size      int    `json:"size"`
	Integrity string `json:"integrity"` // its hash, as fetch takes it
}

// Files are all that it needs.
var Files = []File{
	{"pyodide.mjs", 17758, "sha256-G7jMFPlAWqp81OAMEu3QqFOd6cwCZhjW7lqWY/Nn3HA="},
	{"pyodide.asm.mjs", 1250259, "sha256-IlFLi+aYDiigLIsdY4fOjf5mb8Tt+NVHz/Xc4p/02XI="},
	{"pyodide.asm.wasm", 9597892, "sha256-4U1JzsqbSg4nTqkY86iY3i04gLblVzps/hoiZ+zHAyk="},
	{"python_stdlib.zip", 2545550, "sha256-K9M5ShRb+75bvJ2darkTaru5hsb+9sFCs6KWIieqXCg="},
}

// A Copy is the content of each of the Files, by its name.
type Copy map[string][]byte

// Read returns the copy in a folder, or nil if dir is "". It fails unless that is of this very version.
func Read(dir string) (Copy, error) {
	if dir == "" {
		return nil, nil
	}
	files := Copy{}
	for _, file := range Files {
		path := filepath.Join(dir, file.Name)
		content, err := os.ReadFile(path)
		hash := sha256.Sum256(content)
		if err == nil && "sha256-"+base64.StdEncoding.EncodeToString(hash[:]) != file.Integrity {
			err = fmt.Errorf("%s is damaged, or of another version", path)
		}
		if err != nil {
			return nil, fmt.Errorf(`--pyodide needs the folder of Pyodide %s: %w; `+
				`"npm install pyodide@%[1]s" puts it in node_modules/pyodide`, Version, err)
		}
		files[file.Name] = content
	}
	return files, nil
}
