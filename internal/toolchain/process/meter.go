package process

import (
	"sync"
	"time"
)

// A command counts as idle while it gets less than one part in this many of a
// processor. Even a machine with forty busy programs to a core gives it more.
const idleShare = 50

// A Meter holds a running command to its limits. The zero value is ready for one run.
type Meter struct {
	mu      sync.Mutex
	limits  Limits
	usage   Usage
	printed int64

	renewed   bool          // since the last reading
	renewedAt time.Duration // the processor time at which the allowance began
	activeAt  time.Time     // when the command was last seen to work
	activeCPU time.Duration // and its processor time then
}

func (m *Meter) start(limits Limits, now time.Time) { m.limits, m.activeAt = limits, now }

// Renew gives the command its allowances of time and output anew. A command that
// does many tasks can so be limited for each.
func (m *Meter) Renew() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.renewed, m.printed = true, 0
}

// Usage returns what the command had consumed at the last reading.
func (m *Meter) Usage() Usage {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.usage
}

// record takes a reading, and returns the limit that it breaks, if any.
func (m *Meter) record(reading Usage, now time.Time) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.usage = Usage{CPU: max(m.usage.CPU, reading.CPU), Memory: max(m.usage.Memory, reading.Memory)}
	cpu := m.usage.CPU
	if m.renewed {
		m.renewedAt = cpu
	}
	if m.renewed || cpu-m.activeCPU >= m.limits.Idle/idleShare {
		m.renewed, m.activeAt, m.activeCPU = false, now, cpu
	}
	switch {
	case reading.Memory > m.limits.Memory:
		return ErrMemory
	case cpu-m.renewedAt > m.limits.CPU:
		return ErrTime
	case now.Sub(m.activeAt) > m.limits.Idle:
		return ErrIdle
	}
	return nil
}

func (m *Meter) recordOutput(bytes int) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.printed += int64(bytes); m.printed > int64(m.limits.Output) {
		return ErrOutput
	}
	return nil
}
