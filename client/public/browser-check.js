// Tells a browser that is too old for the page so. This is ES5, which every browser runs, and
// the build leaves it as it is.
(function () {
  // Chromium had all three by 103, Safari by 16.4 and Firefox by 113.
  if (window.OffscreenCanvas && window.CompressionStream && AbortSignal.timeout) return;

  // oxlint-disable-next-line no-var
  var notice = document.createElement('div');
  notice.style.cssText =
    'position:fixed;top:0;right:0;bottom:0;left:0;padding:2em;text-align:center;' +
    'background:#303132;color:#e7e8e9;font:20px/1.5 sans-serif';
  notice.setAttribute('role', 'alert');
  notice.innerHTML =
    '<p><b>This browser is too old for Emoji Ball Arena.</b></p>' +
    '<p>It needs iOS or Safari 16.4, Firefox 115, Chrome or Edge 103, OBS 30, or anything newer.</p>';
  // The page's own script draws nothing without this element.
  document.body.replaceChild(notice, document.getElementById('page'));
})();
