//go:build !purego

package input

import "golang.org/x/sys/cpu"

var hasVector = cpu.X86.HasAVX2 && cpu.X86.HasBMI1

// parseVector is parse, for all of a new run but the last of text and of dst.
func (r *run) parseVector(dst []int64, text []byte) {
	if hasVector && r.start >= 16 && len(dst) > 0 { // the kernel loads the 16 bytes up to a number's end
		parseAVX2(r, dst, text)
	}
}

//go:noescape
func parseAVX2(r *run, dst []int64, text []byte)
