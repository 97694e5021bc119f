/** The pinned AWS SDK runs on Node 20, and its notice about later releases would only alarm. */
export function silenceSdkNotice(): void {
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
}
