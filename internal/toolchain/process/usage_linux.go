package process

import (
	"bytes"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	pollEvery = 10 * time.Millisecond
	clockTick = 10 * time.Millisecond // the unit of times in /proc, on every architecture
)

// usage reads what the group has consumed. Listing /proc is the dear part, so new
// members are looked for at intervals that grow with the group's age.
func (g *group) usage() Usage {
	ids := g.members
	if age := time.Since(g.started); age >= g.listAgainAt {
		g.listAgainAt = age + min(age, time.Second/4)
		ids = slices.Compact(slices.Sorted(slices.Values(append(startedSince(g.leader), ids...))))
	}
	var table []entry
	for _, id := range ids {
		if e, ok := readStat(id); ok {
			table = append(table, e)
		}
	}
	return g.add(table)
}

// startedSince lists a process and those with later ids. Ids are given out in order, and
// begin again at the top, so those run from it to the newest, which /proc/loadavg ends with.
func startedSince(first int) (ids []int) {
	names, _ := os.ReadDir("/proc") // without it, nothing is known to run
	load, _ := os.ReadFile("/proc/loadavg")
	newest, _ := strconv.Atoi(strings.TrimSpace(string(load[bytes.LastIndexByte(load, ' ')+1:])))
	for _, name := range names {
		if id, err := strconv.Atoi(name.Name()); err == nil && (id >= first || newest < first && id <= newest) {
			ids = append(ids, id)
		}
	}
	return ids
}

// readStat reads /proc/ID/stat, whose fields are numbered in proc_pid_stat(5).
func readStat(id int) (e entry, ok bool) {
	text, _ := os.ReadFile("/proc/" + strconv.Itoa(id) + "/stat")
	// Field 2 is the program's name in parentheses, and may hold anything.
	fields := strings.Fields(string(text[bytes.LastIndexByte(text, ')')+1:]))
	if len(fields) < 22 {
		return e, false // it has just ended
	}
	field := func(number int) int64 {
		value, _ := strconv.ParseInt(fields[number-3], 10, 64)
		return value
	}
	ticks := field(14) + field(15) + field(16) + field(17) // its own, and those of children that have ended
	return entry{id, int(field(4)), Usage{time.Duration(ticks) * clockTick, field(24) * int64(os.Getpagesize())}}, true
}
