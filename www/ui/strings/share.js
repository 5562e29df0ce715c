// Words in the Share dialog.

export const SHARE = /** @satisfies {import("./index.js").Strings} */ ({
  "share.preview": ["Preview", "미리 보기"],
  "share.form": ["Share as", "공유 방법"],
  "share.link": ["Link", "링크"],
  "share.script": ["Script", "스크립트"],
  "share.frame": ["iframe", "iframe"],
  "share.picture": ["Picture", "그림"],
  "share.file": ["File", "파일"],
  "share.linkNote": ["Opens this board at this step.", "이 판을 지금 단계 그대로 엽니다."],
  "share.scriptNote": [
    "For Tistory, Ghost, Hugo or Jekyll. Paste it as HTML.",
    "티스토리, Ghost, Hugo, Jekyll에서 HTML 모드로 붙여넣으세요.",
  ],
  "share.frameNote": [
    "For sites that allow frames but no scripts.",
    "스크립트는 막고 iframe은 허용하는 사이트에 쓰세요.",
  ],
  "share.pictureNote": [
    "For velog, Medium or GitHub. Upload a picture and put its address in this Markdown.",
    "velog, 네이버, GitHub에는 그림을 올리고 그 주소를 아래 마크다운에 넣으세요.",
  ],
  "share.fileNote": [
    "The HTML file opens this board offline. For a post, upload the script and paste this.",
    "HTML 파일은 오프라인에서도 이 판을 엽니다. 글에 넣으려면 스크립트를 올리고 아래 코드를 붙여넣으세요.",
  ],
  "share.png": ["Save PNG", "PNG 저장"],
  "share.gif": ["Save GIF", "GIF 저장"],
  "share.html": ["Save HTML", "HTML 저장"],
  "share.js": ["Save script", "스크립트 저장"],
  "share.snippet": ["Text to paste", "붙여넣을 내용"],
  "share.address": ["Where the playground is hosted", "플레이그라운드를 올려 둔 주소"],
  "share.local": [
    "Readers cannot reach this address. Type a public one, or share a file.",
    "독자는 이 주소에 접속할 수 없습니다. 공개된 주소를 입력하거나 파일로 공유하세요.",
  ],
  "share.badAddress": [
    "Type an address such as example.com/bfs.",
    "example.com/bfs 같은 주소를 입력하세요.",
  ],
  "share.tooBig": [
    "This board is too big for a link. Share a picture or the HTML file.",
    "판이 너무 커서 링크에 담을 수 없습니다. 그림이나 HTML 파일로 공유하세요.",
  ],
  "share.interrupted": [
    "The board changed, so the GIF was not saved.",
    "판이 바뀌어 GIF를 저장하지 않았습니다.",
  ],
});
