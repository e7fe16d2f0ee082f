const albums = new Set();

function caption(album, subject) {
  albums.add(album);
  return "Photo of " + subject;
}

module.exports = { caption };
