package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
)

// version is set by the linker in a release.
var version string

type versionCommand struct{}

func (versionCommand) Run() error {
	built, details := "", []string{runtime.Version(), runtime.GOOS + "/" + runtime.GOARCH}
	if info, ok := debug.ReadBuildInfo(); ok {
		built = strings.Trim(info.Main.Version, "()")
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				details = append(details, "commit "+setting.Value)
			}
		}
	}
	_, err := fmt.Printf("keycade %s (%s)\n", cmp.Or(version, built, "devel"), strings.Join(details, ", "))
	return err
}
