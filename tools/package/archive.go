package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io"
	"slices"
)

// archived lists an archive's files. All are in one folder, so that unpacking it scatters nothing.
func (r *release) archived() []file {
	files := slices.Concat(r.others, []file{
		r.text("README.txt", r.papers.guide), r.text("LICENSE.txt", r.papers.licence), r.text("THIRD-PARTY.txt", r.papers.thirdParty),
	})
	for _, p := range r.programs {
		files = append(files, p.file)
	}
	for i := range files {
		files[i].name = r.folder() + "/" + files[i].name
	}
	return files
}

func (r *release) writeZip(to io.Writer) error {
	archive := zip.NewWriter(to)
	for _, f := range r.archived() {
		header := &zip.FileHeader{Name: f.name, Method: zip.Deflate, Modified: r.made}
		header.SetMode(f.mode)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(f.data); err != nil {
			return err
		}
	}
	return archive.Close()
}

func (r *release) writeTarball(to io.Writer) error {
	packed := gzip.NewWriter(to)
	archive := tar.NewWriter(packed)
	for _, f := range r.archived() {
		if err := archive.WriteHeader(&tar.Header{Name: f.name, Mode: int64(f.mode), Size: int64(len(f.data)), ModTime: r.made}); err != nil {
			return err
		}
		if _, err := archive.Write(f.data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), packed.Close())
}
