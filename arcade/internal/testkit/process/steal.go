package process

import "github.com/prometheus/procfs"

// WatchSteal returns what gives the percentage of the cores' time, from now on, that the host of a
// virtual machine gave to others. That tells a busy host from a slow server. Without /proc it is 0.
func WatchSteal() func() float64 {
	all, stolen := machineTime()
	return func() float64 {
		allNow, stolenNow := machineTime()
		return 100 * (stolenNow - stolen) / max(allNow-all, 0.01)
	}
}

func machineTime() (all, stolen float64) {
	proc, err := procfs.NewDefaultFS()
	if err != nil {
		return 0, 0
	}
	stat, _ := proc.Stat() // It is zero after a failure.
	cpu := stat.CPUTotal
	return cpu.User + cpu.Nice + cpu.System + cpu.Idle + cpu.Iowait + cpu.IRQ + cpu.SoftIRQ + cpu.Steal, cpu.Steal
}
