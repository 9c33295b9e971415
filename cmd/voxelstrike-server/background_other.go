//go:build !unix

package main

// outliveStreams has nothing to do where a stream cannot stop a process.
func outliveStreams() {}
