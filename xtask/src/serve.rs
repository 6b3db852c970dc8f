//! A file server on loopback, for trying the browser version.

use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

use crate::shell::files_under;

pub fn serve(folder: &Path, port: u16) -> Result<()> {
    let server = Server::http(("127.0.0.1", port))
        .map_err(|error| anyhow!("cannot use port {port}: {error}"))?;
    println!("http://{}/", server.server_addr());
    for request in server.incoming_requests() {
        let name = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let name = if name.is_empty() { "index.html" } else { name };
        // Only what the folder lists is served, so no path can lead out of it.
        let file = files_under(folder)?.into_iter().find(|file| file == name);
        let kind = mime_guess::from_path(name).first_or_text_plain();
        let header = Header::from_bytes("Content-Type", kind.as_ref())
            .map_err(|()| anyhow!("bad type {kind}"))?;
        // A browser that has stopped listening is no reason to stop serving.
        _ = match file {
            Some(file) => request
                .respond(Response::from_data(fs::read(folder.join(file))?).with_header(header)),
            None => request.respond(Response::empty(404)),
        };
    }
    Ok(())
}
