// Package crash leaves a report in the user's data folder when a fault stops the app.
package crash

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"time"

	"guildhall/assets/about"
	"guildhall/storage/library"
)

const unseen = ".new.txt"

func create(ending string) (*os.File, error) {
	usual, err := library.DefaultPath()
	if err != nil {
		return nil, err
	}
	dir := filepath.Join(filepath.Dir(usual), "reports")
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	return os.CreateTemp(dir, fmt.Sprintf("fault-%s-%s-*%s", about.Version, time.Now().Format("2006-01-02"), ending))
}

// Watch has the runtime write any fatal panic, on any goroutine, to a report. It returns the report that an
// earlier run left, if it has not been returned before, and a function for the end of a good run.
func Watch() (earlier string, stop func()) {
	file, err := create(unseen)
	if err != nil {
		return "", func() {} // the app is still of use with nowhere to report
	}
	defer file.Close()
	others, _ := os.ReadDir(filepath.Dir(file.Name()))
	for _, other := range others {
		path := filepath.Join(filepath.Dir(file.Name()), other.Name())
		stem, isUnseen := strings.CutSuffix(path, unseen)
		info, err := other.Info()
		switch {
		case !isUnseen || err != nil:
		case info.Size() > 0 && os.Rename(path, stem+".txt") == nil:
			earlier = stem + ".txt"
		case info.Size() == 0 && time.Since(info.ModTime()) > 7*24*time.Hour:
			_ = os.Remove(path) // left by a run that was killed; a newer one may be another window's
		}
	}
	_ = debug.SetCrashOutput(file, debug.CrashOptions{})
	return earlier, func() {
		_ = debug.SetCrashOutput(nil, debug.CrashOptions{})
		_ = os.Remove(file.Name())
	}
}

// Report writes down a panic that was recovered, and says where.
func Report(fault any) (where string) {
	report := fmt.Sprintf("panic: %v\n\n%s", fault, debug.Stack())
	if file, err := create(".txt"); err == nil {
		defer file.Close()
		if _, err := file.WriteString(report); err == nil {
			return file.Name()
		}
	}
	fmt.Fprint(os.Stderr, report)
	return "the terminal"
}
