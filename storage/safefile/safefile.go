// Package safefile reads and writes the user's files so that a failure harms nothing and names its cause.
package safefile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

const tempPattern = ".guildhall-*.tmp"

// Write replaces path with what fill writes. Until it has all reached the disk, an existing file stays as it was.
func Write(path string, fill func(io.Writer) error) error {
	return Replace(path, func(temp *os.File) error {
		buffer := bufio.NewWriter(temp)
		if err := fill(buffer); err != nil {
			return err
		}
		return buffer.Flush()
	})
}

// Replace is Write for a writer that needs a file, or its name. The file starts empty.
func Replace(path string, fill func(temp *os.File) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	mode, err := replaceable(path)
	if err != nil {
		return cannot("write", path, err)
	}
	temp, err := os.CreateTemp(filepath.Dir(path), tempPattern)
	if errors.Is(err, fs.ErrNotExist) {
		err = errors.New("its folder does not exist")
	}
	if err != nil {
		return cannot("write", path, err)
	}
	defer os.Remove(temp.Name())
	defer temp.Close()

	for _, step := range []func() error{
		func() error { return fill(temp) },
		temp.Sync,
		temp.Close,
		func() error { return os.Chmod(temp.Name(), mode) },
		func() error { return Rename(temp.Name(), path) },
	} {
		if err := step(); err != nil {
			return cannot("write", path, err)
		}
	}
	return nil
}

// Rename is os.Rename that also syncs the folder, without which a power cut could undo it.
func Rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(to)); err == nil {
		_ = folder.Sync() // Windows and some network disks cannot, and the file is in place
		folder.Close()
	}
	return nil
}

// WriteBytes is Write for content that is already in memory.
func WriteBytes(path string, content []byte) error {
	return Write(path, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

// Sweep removes from a folder what writes that were killed have left there. One under a day old may still be at work.
func Sweep(dir string) {
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		if isTemp, _ := filepath.Match(tempPattern+"*", file.Name()); !isTemp {
			continue
		}
		if info, err := file.Info(); err == nil && time.Since(info.ModTime()) > 24*time.Hour {
			_ = os.Remove(filepath.Join(dir, file.Name()))
		}
	}
}

// replaceable returns the mode to give the new file. Renaming would replace what writing could not,
// so it refuses devices and read-only files itself.
func replaceable(path string) (fs.FileMode, error) {
	info, err := os.Stat(path)
	switch {
	case isReserved(path):
		return 0, errReserved
	case errors.Is(err, fs.ErrNotExist):
		return 0o644, nil
	case err != nil:
		return 0, err
	case !info.Mode().IsRegular():
		return 0, notAFile(info)
	case info.Mode().Perm()&0o222 == 0:
		return 0, errors.New("the file is read-only")
	}
	return info.Mode().Perm(), nil
}

// Open opens an ordinary file to read. Use it, or Read, for every path that the GM gives: see Reserve.
func Open(path string) (file *os.File, err error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
	case !info.Mode().IsRegular():
		err = notAFile(info)
	case isReserved(path):
		err = errReserved
	default:
		file, err = os.Open(path)
	}
	if err != nil {
		return nil, cannot("read", path, err)
	}
	return file, nil
}

// Read returns a file's content, refusing one larger than limit bytes without reading it.
func Read(path string, limit int64) ([]byte, error) {
	file, err := Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err == nil && info.Size() > limit {
		err = fmt.Errorf("it is too large: %s, and the limit is %s", Size(info.Size()), Size(limit))
	}
	var content []byte
	if err == nil {
		content = make([]byte, info.Size())
		_, err = io.ReadFull(file, content)
	}
	if err != nil {
		return nil, cannot("read", path, err)
	}
	return content, nil
}

// Size writes a number of bytes for people.
func Size(bytes int64) string {
	if bytes < 1<<20 {
		return fmt.Sprintf("%d KB", (bytes+1023)>>10)
	}
	return fmt.Sprintf("%.4g MB", float64(bytes*10>>20)/10)
}

func notAFile(info fs.FileInfo) error {
	if info.IsDir() {
		return errors.New("it is a folder")
	}
	return errors.New("it is not an ordinary file")
}

// cannot names the user's file, and not the temporary one that the system's error speaks of.
func cannot(verb, path string, err error) error {
	var pathErr *fs.PathError
	var linkErr *os.LinkError
	if errors.As(err, &pathErr) {
		err = pathErr.Err
	} else if errors.As(err, &linkErr) {
		err = linkErr.Err
	}
	if errors.Is(err, syscall.ENOSPC) {
		err = errors.New("the disk is full")
	}
	return fmt.Errorf("cannot %s %s: %w", verb, path, err)
}
