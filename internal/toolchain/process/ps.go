//go:build unix

package process

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// psArguments have ps list every process as parsePS expects. Only systems other than
// Linux ask it, but it is built, and so tested, on all.
var psArguments = []string{"-A", "-o", "pid=", "-o", "ppid=", "-o", "rss=", "-o", "time="}

func parsePS(text string) (table []entry) {
	for line := range strings.Lines(text) {
		var e entry
		var clock string // such as 1:02.50 or 00:01:02
		if _, err := fmt.Sscan(line, &e.id, &e.parent, &e.Memory, &clock); err != nil {
			continue
		}
		for part := range strings.SplitSeq(clock, ":") {
			seconds, _ := strconv.ParseFloat(part, 64)
			e.CPU = 60*e.CPU + time.Duration(seconds*float64(time.Second))
		}
		e.Memory <<= 10
		table = append(table, e)
	}
	return table
}
