//go:build !linux

package ui

func trimHeap() {}
