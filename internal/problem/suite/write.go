package suite

import (
	"context"
	"fmt"

	"github.com/winner/winner/internal/outdir"
	"github.com/winner/winner/internal/problem/kattis"
)

// Write saves the suite in dir as a Kattis problem package, with the cases under
// data/. If it fails or ctx ends, it leaves nothing.
func (s *Suite) Write(ctx context.Context, dir string) error {
	if err := outdir.Check(dir); err != nil {
		return err
	}
	rest, err := kattis.Files(s.Problem)
	if err != nil {
		return err
	}
	return outdir.Write(ctx, dir, append(s.data(), rest...))
}

func (s *Suite) data() (files []outdir.File) {
	for i, c := range s.Cases {
		group := "secret"
		if c.Sample {
			group = "sample"
		}
		stem := fmt.Sprintf("data/%s/%02d-%s", group, i+1, c.Name)
		files = append(files,
			outdir.File{Path: stem + ".in", Text: s.Problem.Input(c.Games()...)},
			outdir.File{Path: stem + ".ans", Text: s.Problem.Output(c.Games()...)})
	}
	return files
}
